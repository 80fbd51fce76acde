import { withProofrun } from 'proofrun/jest'

export default withProofrun({})
